metro_layer(USES album daily QT Widgets)
