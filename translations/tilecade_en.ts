<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Commands</name>
    <message numerus="yes">
        <source>winnable in %n tick(s): %1</source>
        <translation>
            <numerusform>winnable in %n tick: %1</numerusform>
            <numerusform>winnable in %n ticks: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n level(s)</source>
        <translation>
            <numerusform>%n level</numerusform>
            <numerusform>%n levels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n warning</numerusform>
            <numerusform>%n warnings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>winnable by two players in %n tick(s): %1</source>
        <translation>
            <numerusform>winnable by two players in %n tick: %1</numerusform>
            <numerusform>winnable by two players in %n ticks: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message numerus="yes">
        <source>%n left</source>
        <translation>
            <numerusform>%n left</numerusform>
            <numerusform>%n left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LevelCheck</name>
    <message numerus="yes">
        <source>Unknown symbol %1 in %n cell(s) plays as empty</source>
        <translation>
            <numerusform>Unknown symbol %1 in %n cell plays as empty</numerusform>
            <numerusform>Unknown symbol %1 in %n cells plays as empty</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LevelReader</name>
    <message numerus="yes">
        <source>%n tab(s) in the rows, each read as one empty cell</source>
        <translation>
            <numerusform>%n tab in the rows, read as one empty cell</numerusform>
            <numerusform>%n tabs in the rows, each read as one empty cell</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlatformerSolver</name>
    <message numerus="yes">
        <source>%n coin(s) sealed in or behind a gap too low for the player</source>
        <translation>
            <numerusform>%n coin sealed in or behind a gap too low for the player</numerusform>
            <numerusform>%n coins sealed in or behind a gap too low for the player</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n coin(s) beyond any jump or wall kick</source>
        <translation>
            <numerusform>%n coin beyond any jump or wall kick</numerusform>
            <numerusform>%n coins beyond any jump or wall kick</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No way was found to %n coin(s)</source>
        <translation>
            <numerusform>No way was found to %n coin</numerusform>
            <numerusform>No way was found to %n coins</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Registry</name>
    <message numerus="yes">
        <source>This level has room for %n player(s)</source>
        <translation>
            <numerusform>This level has room for %n player</numerusform>
            <numerusform>This level has room for %n players</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tilecade::AchievementsScreen</name>
    <message numerus="yes">
        <source>%1 of %n level(s) won</source>
        <translation>
            <numerusform>%1 of %n level won</numerusform>
            <numerusform>%1 of %n levels won</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tilecade::BlocksMenu</name>
    <message numerus="yes">
        <source>Pick %n more figure(s).</source>
        <translation>
            <numerusform>Pick %n more figure.</numerusform>
            <numerusform>Pick %n more figures.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tilecade::HomeScreen</name>
    <message numerus="yes">
        <source>%1 of %n level(s) won</source>
        <translation>
            <numerusform>%1 of %n level won</numerusform>
            <numerusform>%1 of %n levels won</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n gold medal(s)</source>
        <translation>
            <numerusform>%n gold medal</numerusform>
            <numerusform>%n gold medals</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tilecade::OnlineMenus</name>
    <message numerus="yes">
        <source>The battle waits up to %n second(s) for those who left.</source>
        <translation>
            <numerusform>The battle waits up to %n second for those who left.</numerusform>
            <numerusform>The battle waits up to %n seconds for those who left.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tilecade::SymbolMapDialog</name>
    <message numerus="yes">
        <source>%Ln cell(s)</source>
        <translation>
            <numerusform>%Ln cell</numerusform>
            <numerusform>%Ln cells</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tilecade::VictoryScreen</name>
    <message numerus="yes">
        <source>You have reached the end of %1, with %n level(s) still to win.</source>
        <translation>
            <numerusform>You have reached the end of %1, with %n level still to win.</numerusform>
            <numerusform>You have reached the end of %1, with %n levels still to win.</numerusform>
        </translation>
    </message>
</context>
</TS>
