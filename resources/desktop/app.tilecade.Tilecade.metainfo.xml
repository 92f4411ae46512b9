<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.tilecade.Tilecade</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Tilecade</name>
  <summary>Play five grid games and draw your own levels</summary>
  <summary xml:lang="fr">Jouez à cinq jeux sur grille et dessinez vos niveaux</summary>
  <summary xml:lang="pt_BR">Jogue cinco jogos em grade e desenhe suas fases</summary>
  <summary xml:lang="ru">Играйте в пять игр и рисуйте свои уровни</summary>
  <description>
    <p>
      Tilecade is a coins-and-lava platformer with a level editor that tells you, while you draw, whether the
      level can be won, and shows you how.
    </p>
    <p>The same editor makes levels for four more games:</p>
    <ul>
      <li>Adventure, for a hero and a helper, on one computer or two</li>
      <li>Bomber, with bots and battles for up to four</li>
      <li>Snake</li>
      <li>Blocks, which fall sideways</li>
    </ul>
  </description>
  <launchable type="desktop-id">app.tilecade.Tilecade.desktop</launchable>
  <provides>
    <binary>tilecade</binary>
    <mediatype>application/x-tilecade-pack</mediatype>
    <mediatype>application/x-tilecade-replay</mediatype>
  </provides>
  <recommends>
    <control>keyboard</control>
    <control>pointing</control>
  </recommends>
  <supports>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
</component>
