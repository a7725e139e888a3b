metro_layer(VIEW USES board QT Widgets)
