metro_layer(USES album dialogs ending home series study works QT PrintSupport)
