; The installer. tools/windows gives it VERSION, STAGED (the folder to install), REMOVALS and OUTPUT.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
!include MUI2.nsh

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Heartline"
!define CLASSES "Software\Classes"
Name Heartline
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Heartline"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName Heartline
VIAddVersionKey FileDescription "Heartline setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "The Heartline developers"

!define MUI_ICON heartline.ico
!define MUI_UNICON heartline.ico
!define MUI_FINISHPAGE_RUN "$INSTDIR\heartline.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Heartline will be removed. Your records, rides, replays and photos stay."
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Heartline is offered for each of these. It becomes the default only for a replay that has none.
!macro FileTypes action
  !insertmacro ${action} .replay Heartline.Replay "Heartline replay"
  !insertmacro ${action} .nl2park Heartline.Park "NoLimits 2 park"
  !insertmacro ${action} .nl2elem Heartline.Element "NoLimits 2 element"
  !insertmacro ${action} .toml Heartline.Course "Heartline course"
!macroend
!macro Offer extension class words
  WriteRegStr HKCU "${CLASSES}\${class}" "" "${words}"
  WriteRegStr HKCU "${CLASSES}\${class}\DefaultIcon" "" "$INSTDIR\heartline.exe,0"
  WriteRegStr HKCU "${CLASSES}\${class}\shell\open\command" "" '"$INSTDIR\heartline.exe" "%1"'
  WriteRegStr HKCU "${CLASSES}\${extension}\OpenWithProgids" "${class}" ""
!macroend
!macro Withdraw extension class words
  DeleteRegKey HKCU "${CLASSES}\${class}"
  DeleteRegValue HKCU "${CLASSES}\${extension}\OpenWithProgids" "${class}"
!macroend
!define TELL_EXPLORER "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"

Section
  SetOutPath "$INSTDIR"
  File /r "${STAGED}/*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Heartline.lnk" "$INSTDIR\heartline.exe"

  !insertmacro FileTypes Offer
  ReadRegStr $0 HKCR .replay ""
  ${If} $0 == ""
    WriteRegStr HKCU "${CLASSES}\.replay" "" Heartline.Replay
  ${EndIf}
  System::Call "${TELL_EXPLORER}"

  WriteRegStr HKCU "${ENTRY}" DisplayName Heartline
  WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${ENTRY}" DisplayIcon "$INSTDIR\heartline.exe"
  WriteRegStr HKCU "${ENTRY}" Publisher "The Heartline developers"
  WriteRegStr HKCU "${ENTRY}" InstallLocation "$INSTDIR"
  WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${ENTRY}" NoModify 1
  WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
SectionEnd

Section Uninstall
  ; By name, so that nothing of the player's goes, even if they keep it here.
  !include "${REMOVALS}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Heartline.lnk"

  !insertmacro FileTypes Withdraw
  ReadRegStr $0 HKCU "${CLASSES}\.replay" ""
  ${If} $0 == Heartline.Replay
    DeleteRegValue HKCU "${CLASSES}\.replay" ""
  ${EndIf}
  System::Call "${TELL_EXPLORER}"
  DeleteRegKey HKCU "${ENTRY}"
SectionEnd
