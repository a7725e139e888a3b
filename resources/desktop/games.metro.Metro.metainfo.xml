<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.metro.Metro</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Metro</name>
  <summary>Make your metro lines long and your rivals’ short</summary>
  <summary xml:lang="fr">Allongez vos lignes de métro et écourtez celles de vos rivaux</summary>
  <summary xml:lang="nl">Maak je eigen metrolijnen lang en die van de anderen kort</summary>
  <description>
    <p>An unofficial edition of Dirk Henn’s tile-laying board game, for two to six people or computers. It has a tutorial, sixteen opponents, a review of your moves and a score sheet to print.</p>
    <p xml:lang="fr">Une édition non officielle du jeu de pose de tuiles de Dirk Henn, pour deux à six personnes ou ordinateurs. Elle offre des leçons, seize adversaires, une analyse de vos coups et une feuille de score à imprimer.</p>
    <p xml:lang="nl">Een onofficiële uitgave van het tegellegspel van Dirk Henn, voor twee tot zes mensen of computers. Met lessen, zestien tegenstanders, een analyse van je zetten en een scoreblad om af te drukken.</p>
  </description>
  <launchable type="desktop-id">games.metro.Metro.desktop</launchable>
  <provides>
    <binary>metro</binary>
    <mediatype>application/x-metro-save</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="2.0.0" date="2026-12-25"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
