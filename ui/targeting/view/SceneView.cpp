#include "ui/targeting/view/SceneView.h"

#include "ui/targeting/view/PicturePainter.h"

#include <QKeyEvent>
#include <QPainter>

#include <cmath>

namespace propscope::ui {

SceneView::SceneView(QWidget* parent) : QWidget(parent)
{
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::OpenHandCursor);
    setMinimumSize(240, 160);
    setAccessibleName(tr("3D view"));
    setAccessibleDescription(tr("Drag or arrows: orbit    Shift: pan    Wheel or + −: zoom    F: frame"));
}

void SceneView::setPicture(Picture picture)
{
    m_picture = std::move(picture);
    if (m_followsPicture)
        frameAll();
    update();
}

void SceneView::frameAll()
{
    m_followsPicture = true;
    m_camera.frame(m_picture.extent());
    update();
}

void SceneView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    QLinearGradient sky(0, 0, 0, height());
    sky.setColorAt(0, palette().color(QPalette::Base));
    sky.setColorAt(1, palette().color(QPalette::Window));
    painter.fillRect(rect(), sky);
    PicturePainter(painter, m_camera, palette(), rect()).paint(m_picture);

    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(toneColour(hasFocus() ? Tone::Accent : Tone::Hairline, palette()));
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
    painter.setPen(toneColour(Tone::Muted, palette()));
    const QRect besideCompass = rect().adjusted(90, 0, -10, -8);
    painter.drawText(besideCompass, Qt::AlignBottom | Qt::AlignRight,
                     fontMetrics().elidedText(accessibleDescription(), Qt::ElideRight, besideCompass.width()));
}

void SceneView::resizeEvent(QResizeEvent* /*event*/)
{
    m_camera.setViewport(size());
}

void SceneView::keyPressEvent(QKeyEvent* event)
{
    constexpr double step = 20;
    const bool pans = event->modifiers().testFlag(Qt::ShiftModifier);
    switch (event->key()) {
    case Qt::Key_Left: drag({-step, 0}, pans); break;
    case Qt::Key_Right: drag({step, 0}, pans); break;
    case Qt::Key_Up: drag({0, -step}, pans); break;
    case Qt::Key_Down: drag({0, step}, pans); break;
    case Qt::Key_Plus:
    case Qt::Key_Equal: zoom(1); break;
    case Qt::Key_Minus: zoom(-1); break;
    case Qt::Key_F: frameAll(); break;
    case Qt::Key_Home:
        m_camera = {};
        m_camera.setViewport(size());
        frameAll();
        break;
    default: QWidget::keyPressEvent(event);
    }
}

void SceneView::mousePressEvent(QMouseEvent* event)
{
    m_lastMouse = event->position();
}

void SceneView::mouseMoveEvent(QMouseEvent* event)
{
    drag(event->position() - m_lastMouse,
         event->buttons() != Qt::LeftButton || event->modifiers().testFlag(Qt::ShiftModifier));
    m_lastMouse = event->position();
}

void SceneView::mouseDoubleClickEvent(QMouseEvent* /*event*/)
{
    frameAll();
}

void SceneView::wheelEvent(QWheelEvent* event)
{
    zoom(event->angleDelta().y() / 120.0);
}

void SceneView::drag(const QPointF& pixels, bool pans)
{
    constexpr double degreesPerPixel = 0.4;
    if (pans) {
        m_followsPicture = false;
        m_camera.pan(pixels);
    } else {
        m_camera.orbit(pixels.x() * degreesPerPixel, -pixels.y() * degreesPerPixel);
    }
    update();
}

void SceneView::zoom(double notches)
{
    m_followsPicture = false;
    m_camera.zoom(std::pow(0.85, notches));
    update();
}

} // namespace propscope::ui
