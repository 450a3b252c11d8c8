#pragma once

#include <QHeaderView>

namespace propscope::ui {

class MatrixModel;

/// Upright labels for the text columns, rotated ones for the narrow columns, and a caption over each group.
class MatrixHeader : public QHeaderView {
public:
    MatrixHeader(const MatrixModel& model, QWidget* parent);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void paintSection(QPainter* painter, const QRect& area, int section) const override;

private:
    int captionHeight() const;
    void paintCaptions(QPainter& painter) const;

    const MatrixModel* m_model;
};

} // namespace propscope::ui
