; Installs the portable folder for one user, without administrator rights. `archive` gives VERSION and NAME:
; the folder to install, beside which NAME.nsh lists the commands that delete just its files.
; Silent: setup.exe /S [/PATH] [/D=C:\folder]
; Debian's Wine runs only 64-bit programs, and the NSIS release for Windows builds only 32-bit ones.
!ifndef NSIS_WIN32_MAKENSIS
    Target amd64-unicode
!endif
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include Sections.nsh
!include "${__FILEDIR__}\UserPath.nsh"

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Propscope"
; A verb here adds to the menu and leaves the file type with the program that owns it.
!define TYPE_KEY "Software\Classes\SystemFileAssociations\.uproject"

Name Propscope
OutFile "${NAME}-setup.exe"
InstallDir "$LOCALAPPDATA\Programs\Propscope"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation
BrandingText "Propscope ${VERSION}"
VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName Propscope
VIAddVersionKey FileDescription "Propscope setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "The Propscope maintainers"

!define MUI_ICON "${__FILEDIR__}\propscope.ico"
!define MUI_UNICON "${__FILEDIR__}\propscope.ico"
!define MUI_COMPONENTSPAGE_NODESC
!define MUI_FINISHPAGE_RUN "$INSTDIR\propscope.exe"
!insertmacro MUI_PAGE_COMPONENTS
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

; Windows lets nobody write to a program that runs, and half an upgrade would run no more.
!macro RefuseWhileRunning Folder
    ${If} ${FileExists} "${Folder}\propscope.exe"
        ClearErrors
        FileOpen $0 "${Folder}\propscope.exe" a
        ${If} ${Errors}
            MessageBox MB_ICONEXCLAMATION "Propscope is running. Close it, then try again." /SD IDOK
            Abort
        ${EndIf}
        FileClose $0
    ${EndIf}
!macroend

Section Propscope
    SectionIn RO
    ; The older release knows its own files best.
    ReadRegStr $1 HKCU "${UNINSTALL_KEY}" InstallLocation
    ${If} $1 != ""
    ${AndIf} ${FileExists} "$1\uninstall.exe"
        !insertmacro RefuseWhileRunning $1
        ExecWait '"$1\uninstall.exe" /S _?=$1'
        Delete "$1\uninstall.exe"
        RMDir $1
    ${EndIf}

    SetOutPath $INSTDIR
    File /r "${NAME}\*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Propscope.lnk" "$INSTDIR\propscope.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName Propscope
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\propscope.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "The Propscope maintainers"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section '"Open with Propscope" on .uproject files'
    WriteRegStr HKCU "${TYPE_KEY}\shell\Propscope" "" "Open with Propscope"
    WriteRegStr HKCU "${TYPE_KEY}\shell\Propscope" Icon "$INSTDIR\propscope.exe"
    WriteRegStr HKCU "${TYPE_KEY}\shell\Propscope" NeverDefault ""
    WriteRegStr HKCU "${TYPE_KEY}\shell\Propscope\command" "" '"$INSTDIR\propscope.exe" "%1"'
SectionEnd

Section /o "propscope-cli on the PATH" OnPath
    !insertmacro EditUserPath add
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" OnPath 1
SectionEnd

Function .onInit
    ReadRegDWORD $0 HKCU "${UNINSTALL_KEY}" OnPath
    ${GetParameters} $1
    ClearErrors
    ${GetOptions} $1 /PATH $2
    ${IfNot} ${Errors}
    ${OrIf} $0 = 1
        !insertmacro SelectSection ${OnPath}
    ${EndIf}
FunctionEnd

Section Uninstall
    !insertmacro RefuseWhileRunning $INSTDIR
    !insertmacro EditUserPath remove
    DeleteRegKey HKCU "${TYPE_KEY}\shell\Propscope"
    DeleteRegKey /ifempty HKCU "${TYPE_KEY}\shell"
    DeleteRegKey /ifempty HKCU "${TYPE_KEY}"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    Delete "$SMPROGRAMS\Propscope.lnk"
    ; File by file, so that whatever else the user keeps in the folder stays.
    !include "${NAME}.nsh"
    Delete "$INSTDIR\uninstall.exe"
    RMDir $INSTDIR
SectionEnd
