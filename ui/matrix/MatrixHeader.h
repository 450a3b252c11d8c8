#pragma once

#include <QHeaderView>

namespace propscope::ui {

class MatrixModel;

/// The columns' titles. Those of the narrow columns stand upright on two lines, or slant where room is short.
class MatrixHeader : public QHeaderView {
public:
    MatrixHeader(const MatrixModel& model, QWidget* parent);

    void setSlanted(bool slanted);
    bool isSlanted() const { return m_slanted; }
    /// The part of the section that lies under its slanted title. The last one has more, for that title to lean over.
    int slantedWidthOf(int section) const;
    /// The section whose title is drawn there, which for a slanted one is not the section below. Negative for none.
    int titleAt(QPoint position) const;
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void paintTitle(QPainter& painter, int section) const;

    const MatrixModel* m_model;
    bool m_slanted = false;
};

} // namespace propscope::ui
