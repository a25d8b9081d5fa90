import { createServer, type IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import { asObject } from '../base/json.ts';
import { listenOnLoopback, type Listening } from '../base/listen.ts';
import { demoDocumentText } from './document.ts';

type Reply = [status: number, body?: unknown];

function newShop(): (request: IncomingMessage) => Promise<Reply> {
  const plants = [
    { id: 1, name: 'Boston fern', light: 'shade', price: 12.5, stock: 8 },
    { id: 2, name: 'Monstera', light: 'partial', price: 24, stock: 3 },
    { id: 3, name: 'Lavender', light: 'sun', price: 6, stock: 20 },
    { id: 4, name: 'Snake plant', light: 'shade', price: 15, stock: 11 },
  ];
  const orders = new Map<number, { id: number; plantId: number; quantity: number }>();
  const plantWith = (id: unknown): (typeof plants)[number] | undefined => plants.find((plant) => plant.id === id);
  let lastOrder = 0;

  return async (request) => {
    const { pathname, searchParams } = new URL(request.url ?? '/', 'http://demo');
    const id = Number(/\d+$/.exec(pathname)?.[0]);
    switch (`${request.method} ${pathname.replace(/\d+$/, '{id}')}`) {
      case 'GET /openapi.json':
        return [200, JSON.parse(demoDocumentText)];
      case 'GET /plants': {
        const fitting = plants.filter(({ light }) => light === (searchParams.get('light') ?? light));
        return [200, fitting.slice(0, Number(searchParams.get('limit') ?? 100))];
      }
      case 'GET /plants/{id}':
        return plantWith(id) ? [200, plantWith(id)] : [404, { message: `There is no plant ${id}.` }];
      case 'GET /orders':
        return [200, [...orders.values()]];
      case 'POST /orders': {
        const { plantId, quantity } = asObject(await json(request));
        const plant = plantWith(plantId);
        if (!plant) return [422, { message: 'There is no such plant.' }];
        if (typeof quantity !== 'number' || !Number.isInteger(quantity) || quantity < 1 || quantity > plant.stock) {
          return [422, { message: `The quantity must be from 1 to ${plant.stock}, which is the stock.` }];
        }
        plant.stock -= quantity;
        orders.set(++lastOrder, { id: lastOrder, plantId: plant.id, quantity });
        return [201, orders.get(lastOrder)];
      }
      case 'DELETE /orders/{id}': {
        const order = orders.get(id);
        if (!order) return [404, { message: `There is no order ${id}.` }];
        plantWith(order.plantId)!.stock += order.quantity;
        orders.delete(id);
        return [204];
      }
      default:
        return [404, { message: 'The API has no such operation.' }];
    }
  };
}

/** The sample API, on loopback. It needs no key, and forgets everything when it stops. */
export function startDemoApi(port = 0): Promise<Listening> {
  const shop = newShop();
  const server = createServer(async (request, response) => {
    const [status, body] = await shop(request).catch((): Reply => [400, { message: 'The request is not valid.' }]);
    response.writeHead(status, body === undefined ? {} : { 'content-type': 'application/json' });
    response.end(JSON.stringify(body));
  });
  return listenOnLoopback(server, port);
}
