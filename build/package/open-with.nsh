; Lists Toolrack under "Open with". The default value of each extension, which names its owner, is left alone.

!macro offerFor EXTENSION
  WriteRegStr SHCTX "Software\Classes\${EXTENSION}\OpenWithProgids" "Toolrack.Document" ""
!macroend

!macro withdrawFor EXTENSION
  DeleteRegValue SHCTX "Software\Classes\${EXTENSION}\OpenWithProgids" "Toolrack.Document"
!macroend

!macro customInstall
  WriteRegStr SHCTX "Software\Classes\Toolrack.Document" "" "OpenAPI document"
  WriteRegStr SHCTX "Software\Classes\Toolrack.Document\shell\open\command" "" '"$INSTDIR\${APP_EXECUTABLE_FILENAME}" "%1"'
  !insertmacro offerFor ".json"
  !insertmacro offerFor ".yaml"
  !insertmacro offerFor ".yml"
!macroend

!macro customUnInstall
  DeleteRegKey SHCTX "Software\Classes\Toolrack.Document"
  !insertmacro withdrawFor ".json"
  !insertmacro withdrawFor ".yaml"
  !insertmacro withdrawFor ".yml"
!macroend
