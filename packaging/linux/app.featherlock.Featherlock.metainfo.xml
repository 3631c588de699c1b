<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.featherlock.Featherlock</id>
  <name>Featherlock</name>
  <summary>Encrypt PDFs with AES, ASCON or Xoodyak</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <description>
    <p>
      Featherlock puts a password on PDF files, one at a time or in batches, from its window or
      from the right-click menu of the file manager.
    </p>
    <ul>
      <li>AES output opens in any PDF reader</li>
      <li>ASCON and Xoodyak output shows any tampering</li>
      <li>The viewer reads encrypted files with no decrypted copy on disk</li>
      <li>Fills in forms, signs, and checks signatures</li>
      <li>Splits a payroll into one encrypted file for each person</li>
      <li>A benchmark compares the ciphers on your own computer</li>
    </ul>
  </description>
  <launchable type="desktop-id">featherlock.desktop</launchable>
  <provides>
    <binary>featherlock</binary>
    <binary>featherlock-gui</binary>
    <mediatype>application/pdf</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="2.0.0" date="2026-12-31"/>
    <release version="1.1.0" date="2026-12-30"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
