name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 120
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends git ca-certificates
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$PWD"
      - run: .ci/run
      - run: ./dev package linux
      - run: ./dev need lintian && lintian --fail-on error build/dist/*.deb
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: build/dist/
          if-no-files-found: error

  debian-13:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # The trial clones it.
      - run: sudo git config --global --add safe.directory '*'
      - run: sudo packaging/trials/clone trixie

  ubuntu:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - run: ./dev run
      - run: ./dev test

  windows:
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 180
    env:
      FEATHERLOCK_CACHE: /var/cache/featherlock
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends git ca-certificates
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # The trial upgrades from the last release.
      - run: git config --global --add safe.directory "$PWD"
      # The month is part of the key, so that Debian's security updates reach the installer.
      - id: month
        run: date +value=%Y-%m >>"$GITHUB_OUTPUT"
      - uses: actions/cache@v4
        with:
          path: |
            ${{ env.FEATHERLOCK_CACHE }}/windows/prefix
            ${{ env.FEATHERLOCK_CACHE }}/windows/done
          key: windows-${{ steps.month.outputs.value }}-${{ hashFiles('packaging/windows/build-dependencies', 'packaging/windows/*.cmake') }}
      - run: ./dev package windows
      - run: packaging/trials/windows
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: build/dist/
          if-no-files-found: error

  real-windows:
    needs: windows
    runs-on: windows-2022
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: windows
      - name: Install
        shell: pwsh
        run: Start-Process (Get-Item featherlock-*-setup.exe) /S -Wait
      - name: Every cipher, a batch, a change in place, the MAC and certificates
        run: |
          . packaging/trials/common.bash
          make_documents documents
          program=$LOCALAPPDATA/Programs/Featherlock/featherlock.exe
          main_job documents "$program"
          write_further documents documents "$program"
          read_further documents documents "$program"
      - name: Wildcards in PowerShell, and a private result
        shell: pwsh
        run: |
          $program = "$env:LOCALAPPDATA\Programs\Featherlock\featherlock.exe"
          & $program decrypt documents\asc*n.pdf -o documents\wild\ --password-file documents\password
          $access = (Get-Acl documents\wild\ascon.decrypted.pdf).Access
          if ($access.Count -ne 2 -or $access.IsInherited -contains $true) { throw "Others can read it" }
      - name: Uninstall
        shell: pwsh
        run: |
          $folder = "$env:LOCALAPPDATA\Programs\Featherlock"
          Start-Process "$folder\uninstall.exe" /S -Wait
          if (Test-Path $folder) { throw "$folder was left behind" }

  macos:
    runs-on: macos-15
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v4
      - run: ./dev package macos
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: build/dist/
          if-no-files-found: error
      - run: ./dev test
