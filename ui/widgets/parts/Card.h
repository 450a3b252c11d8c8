#pragma once

#include "ui/widgets/theme/Theme.h"

#include <QWidget>

#include <optional>

class QVBoxLayout;

namespace propscope::ui {

/// A rounded box around a column of widgets: washed with a tone, or only outlined.
class Card : public QWidget {
public:
    explicit Card(std::optional<Tone> tone = {});

    QVBoxLayout& column() const { return *m_column; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<Tone> m_tone;
    QVBoxLayout* m_column;
};

} // namespace propscope::ui
