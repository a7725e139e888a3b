metro_layer(USES daily panels QT Widgets)
