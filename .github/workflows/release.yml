# Builds, tests and packages on each system. A version tag also makes a draft release of the downloads.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  windows:
    runs-on: windows-2022
    defaults:
      run:
        shell: bash
    env:
      VCPKG_DEFAULT_BINARY_CACHE: ${{ github.workspace }}/.cache/vcpkg
    steps:
      - uses: actions/checkout@v5
      - uses: actions/cache@v4
        with:
          path: .cache/vcpkg
          key: vcpkg-${{ hashFiles('vcpkg.json') }}
      - name: Build and test with MSVC
        shell: cmd
        run: |
          if not exist .cache\vcpkg mkdir .cache\vcpkg
          for /f "usebackq delims=" %%i in (`vswhere -latest -property installationPath`) do call "%%i\VC\Auxiliary\Build\vcvars64.bat"
          set VCPKG_ROOT=%VCPKG_INSTALLATION_ROOT%
          git -C %VCPKG_ROOT% pull --ff-only && call %VCPKG_ROOT%\bootstrap-vcpkg.bat || exit /b 1
          set QT_PLUGIN_PATH=%CD%\build\vcpkg_installed\x64-windows\Qt6\plugins
          set QT_QPA_FONTDIR=%WINDIR%\Fonts
          cmake --preset windows && cmake --build --preset windows && ctest --preset windows || exit /b 1
          cmake --install build --prefix stage
      - name: Package
        run: |
          choco install nsis --no-progress
          version=$(scripts/version)
          mkdir dist
          mv stage "dist/propscope-$version-windows-x64"
          PATH="$PATH:/c/Program Files (x86)/NSIS" packaging/windows/archive "dist/propscope-$version-windows-x64"
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: |
            dist/*.zip
            dist/*-setup.exe

  macos:
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v5
      - name: Build and test
        run: |
          brew install ninja qt glm simdjson
          cmake --preset release
          cmake --build --preset release
          ctest --preset release
      - name: Package
        run: |
          cmake --install build --prefix stage
          cli=stage/propscope.app/Contents/MacOS/propscope-cli
          mv stage/bin/propscope-cli "$cli"
          rmdir stage/bin
          macdeployqt stage/propscope.app -executable="$cli" -codesign=-
          mkdir dist
          ditto -c -k stage "dist/propscope-$(scripts/version)-macos-$(uname -m).zip"
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: dist/*.zip

  linux:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - uses: actions/checkout@v5
      - run: scripts/test
      - run: scripts/package linux
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: dist/*

  draft:
    if: github.ref_type == 'tag'
    needs: [windows, macos, linux]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
