metro_layer(USES settings QT Widgets)
