metro_layer(USES sheet QT Widgets)
