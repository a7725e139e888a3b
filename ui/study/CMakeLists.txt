metro_layer(USES panels QT Widgets)
