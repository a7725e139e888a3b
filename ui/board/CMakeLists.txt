metro_layer(VIEW USES common QT Widgets)
