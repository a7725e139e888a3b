metro_layer(USES board QT Widgets)
