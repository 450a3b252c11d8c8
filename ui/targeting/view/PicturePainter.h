#pragma once

#include "ui/targeting/view/OrbitCamera.h"
#include "ui/targeting/view/Picture.h"
#include "ui/widgets/theme/Theme.h"

#include <QCoreApplication>
#include <QRectF>

class QPainter;
class QPen;

namespace propscope::ui {

/// Draws one frame of the 3D view.
class PicturePainter {
    Q_DECLARE_TR_FUNCTIONS(PicturePainter)

public:
    PicturePainter(QPainter& painter, const OrbitCamera& camera, const QPalette& palette, const QRectF& area);

    void paint(const Picture& picture);

private:
    using Vector = targeting::Vector;

    struct Label {
        QPointF anchor;
        QString text;
        Tone tone;
    };

    void paintGrid();
    void paintMesh(const Picture& picture);
    void paintTargets(const Picture& picture);
    void paintChain(const Picture& picture);
    void paintGhost(const targeting::Transform& ghost);
    void paintResult(const Picture& picture);
    void paintCompass();
    void paintLabels();

    void axes(const targeting::Transform& frame, double pixels, double width, Qt::PenStyle style = Qt::SolidLine);
    void plumbLine(const Vector& point, Tone tone);
    void line(const Vector& from, const Vector& to, const QPen& pen);
    void dot(const Vector& point, double radius, const QPen& pen, const QBrush& fill);
    void label(const Vector& point, const QString& text, Tone tone);
    QColor colour(Tone tone, double opacity = 1) const;
    double gridStep() const;

    QPainter& m_painter;
    const OrbitCamera& m_camera;
    const QPalette& m_palette;
    QRectF m_area;
    std::vector<Label> m_labels;
    /// What labels should keep clear of.
    std::vector<QRectF> m_taken;
};

} // namespace propscope::ui
