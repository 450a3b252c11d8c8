; Adds $INSTDIR to the user's PATH, or removes it. The value stays in a buffer of the system's, because an NSIS string
; holds 1,024 characters and would cut a longer PATH short.
!include WinMessages.nsh

!define PATH_BYTES 65534

!macro EditUserPath Action
    ; $0 the key. $1 the buffer, which holds ";PATH;" so that every entry stands between semicolons. $2 PATH within it.
    System::Call 'advapi32::RegCreateKeyExW(p 0x80000001, w "Environment", i 0, p 0, i 0, i 3, p 0, *p .r0, p 0)'
    IntOp $1 ${PATH_BYTES} + 4096
    System::Alloc $1
    Pop $1
    IntPtrOp $2 $1 + 2
    System::Call 'kernel32::lstrcpyW(p r1, w ";")'
    ; $3 the value's type. $4 the result, where 2 says that there is no PATH yet.
    System::Call 'advapi32::RegQueryValueExW(p r0, w "Path", p 0, *i 2 r3, p r2, *i ${PATH_BYTES}) i .r4'
    ${If} $4 = 0
    ${OrIf} $4 = 2
        System::Call 'kernel32::lstrlenW(p r2) i .r5'
        ${If} $5 > 0
            System::Call 'kernel32::lstrcatW(p r1, w ";")'
        ${EndIf}
        StrCpy $7 ";$INSTDIR;"
        System::Call 'shlwapi::StrStrIW(p r1, w r7) p .r6'
        !if ${Action} == add
        ${If} $6 P= 0
            StrCpy $7 "$INSTDIR;"
            System::Call 'kernel32::lstrcatW(p r1, w r7)'
        !else
        ${If} $6 P<> 0
            StrLen $7 ";$INSTDIR"
            IntOp $7 $7 * 2
            IntPtrOp $7 $6 + $7
            System::Call 'kernel32::lstrlenW(p r7) i .r5'
            IntOp $5 $5 + 1
            IntOp $5 $5 * 2
            System::Call 'ntdll::RtlMoveMemory(p r6, p r7, p r5)'
        !endif
            ; The closing semicolon becomes the terminator.
            System::Call 'kernel32::lstrlenW(p r2) i .r5'
            ${If} $5 = 0
                DeleteRegValue HKCU Environment Path
            ${Else}
                IntOp $5 $5 * 2
                IntPtrOp $7 $1 + $5
                System::Call '*$7(&i2 0)'
                ${IfThen} $4 = 2 ${|} StrCpy $3 2 ${|}
                System::Call 'advapi32::RegSetValueExW(p r0, w "Path", i 0, i r3, p r2, i r5)'
            ${EndIf}
            SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=1000
        ${EndIf}
    ${Else}
        DetailPrint "The PATH could not be read (error $4), so it was left as it is."
    ${EndIf}
    System::Free $1
    System::Call 'advapi32::RegCloseKey(p r0)'
!macroend
