#pragma once

#include "ui/targeting/view/OrbitCamera.h"
#include "ui/targeting/view/Picture.h"

#include <QWidget>

namespace propscope::ui {

/// The orbitable 3D view. It keeps the whole picture in sight until the user pans or zooms.
class SceneView : public QWidget {
    Q_OBJECT

public:
    explicit SceneView(QWidget* parent = nullptr);

    void setPicture(Picture picture);
    void frameAll();
    const OrbitCamera& camera() const { return m_camera; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void drag(const QPointF& pixels, bool pans);
    void zoom(double notches);

    Picture m_picture;
    OrbitCamera m_camera;
    QPointF m_lastMouse;
    bool m_followsPicture = true;
};

} // namespace propscope::ui
