metro_layer(VIEW USES model QT Svg Widgets)
