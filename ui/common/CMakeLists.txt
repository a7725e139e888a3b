metro_layer(VIEW USES art model sound QT Widgets)
