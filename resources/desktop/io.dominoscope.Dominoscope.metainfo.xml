<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>io.dominoscope.Dominoscope</id>
  <name>Dominoscope</name>
  <summary>See why a board has no domino tiling, one, or many</summary>
  <summary xml:lang="es">Descubre por qué un tablero no tiene teselado, tiene uno o tiene varios</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Dominoscope draws the proof on the board, step by step, while you edit it. It counts and samples tilings, judges
      answers to three contest problems, plays lessons at a projector, and exports figures for papers and slides.
    </p>
  </description>
  <launchable type="desktop-id">io.dominoscope.Dominoscope.desktop</launchable>
  <provides>
    <binary>dominoscope</binary>
    <mediatype>application/x-dominoscope</mediatype>
    <mediatype>application/x-dominoscope-lesson</mediatype>
    <mediatype>application/x-dominoscope-hand-in</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
