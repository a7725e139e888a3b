#pragma once

class QColor;
class QPainter;

/// The landmarks, each at its own place in the units of paintSkyline().
namespace metro::art {

/// Paints the distant landmarks as silhouettes.
void paintMonuments(QPainter &painter, const QColor &haze);
void paintTower(QPainter &painter, const QColor &iron, bool night);

} // namespace metro::art
