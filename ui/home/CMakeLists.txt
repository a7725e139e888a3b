metro_layer(USES daily QT Widgets)
