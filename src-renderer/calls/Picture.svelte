<!-- @component An image from an answer. It is drawn as pixels and has no URL, so it can load and run nothing. -->
<script lang="ts">
  import { bitmapOf } from './bytes.ts';

  const { base64 }: { base64: string } = $props();
</script>

{#await bitmapOf(base64) then picture}
  <div role="img" aria-label="The image in the answer">
    <canvas
      width={picture.width}
      height={picture.height}
      {@attach (canvas) => canvas.getContext('2d')?.drawImage(picture, 0, 0)}
      {@attach (canvas) => canvas.scrollIntoView({ block: 'nearest' })}
    ></canvas>
  </div>
{:catch}
  <p class="small muted">This image cannot be shown here.</p>
{/await}

<style>
  canvas {
    display: block;
    max-width: 100%;
    max-height: 360px;
    border-radius: var(--radius);
    box-shadow: 0 0 0 1px var(--line);
  }
</style>
