<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- Repeated, because outside /usr Qt would otherwise take every .json file for a pack. -->
  <mime-type type="application/json">
    <glob pattern="*.json"/>
  </mime-type>
  <mime-type type="application/x-tilecade-replay">
    <comment>Tilecade replay</comment>
    <comment xml:lang="fr">Replay Tilecade</comment>
    <comment xml:lang="pt_BR">Replay do Tilecade</comment>
    <comment xml:lang="ru">Запись Tilecade</comment>
    <sub-class-of type="application/json"/>
    <icon name="app.tilecade.Tilecade"/>
    <glob pattern="*.replay"/>
    <magic priority="80">
      <match type="string" value="{" offset="0">
        <match type="string" value="&quot;tilecadeReplay&quot;" offset="1:48"/>
      </match>
    </magic>
  </mime-type>
  <mime-type type="application/x-tilecade-pack">
    <comment>Tilecade level pack</comment>
    <comment xml:lang="fr">Pack de niveaux Tilecade</comment>
    <comment xml:lang="pt_BR">Pacote de fases do Tilecade</comment>
    <comment xml:lang="ru">Набор уровней Tilecade</comment>
    <sub-class-of type="application/json"/>
    <icon name="app.tilecade.Tilecade"/>
    <glob pattern="*.tilecade.json"/>
    <!-- Weighs less than JSON's own pattern, so any other .json file must also look as Save writes it. -->
    <glob pattern="*.json" weight="10"/>
    <magic priority="80">
      <!-- A level with properties, whose rows are strings or are left to Bomber to generate. -->
      <match type="string" value="[\n  {\n    &quot;" offset="0">
        <match type="string" value="\n    &quot;rows&quot;: [\n      &quot;" offset="5:2048"/>
        <match type="string" value="\n    &quot;game&quot;: &quot;bomber&quot;,\n" offset="5:256"/>
      </match>
      <!-- A bare level that ends in a floor, or has a row that begins with sky. -->
      <match type="string" value="[\n  [\n    &quot;" offset="0">
        <match type="string" value="xxxx&quot;\n  ]" offset="10:2048"/>
        <match type="string" value="\n    &quot;    " offset="5:2048"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
