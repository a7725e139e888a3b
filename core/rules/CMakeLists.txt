metro_layer()
