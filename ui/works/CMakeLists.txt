metro_layer(USES album ending QT Widgets)
