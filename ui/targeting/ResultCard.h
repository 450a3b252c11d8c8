#pragma once

#include "core/targeting/SceneFixes.h"

#include <QWidget>

class QLabel;
class QLayout;
class QVBoxLayout;

namespace propscope::ui {

class Notice;

/// The answer: a headline, the resolved transform and the fixes.
class ResultCard : public QWidget {
    Q_OBJECT

public:
    explicit ResultCard(QWidget* parent);

    void showResult(const targeting::Resolution& resolution, std::vector<targeting::SceneFix> fixes);

signals:
    void fixChosen(const propscope::targeting::SceneFix& fix);

protected:
    void changeEvent(QEvent* event) override;

private:
    struct FixRow {
        QWidget* row;
        QLabel* text;
    };

    QLayout* makeNumbers();
    void addFixRow();
    void colourCaptions();

    Notice* m_headline;
    QVBoxLayout* m_layout;
    /// Row by row.
    std::vector<QLabel*> m_numbers;
    std::vector<QLabel*> m_captions;
    std::vector<FixRow> m_fixRows;
    std::vector<targeting::SceneFix> m_fixes;
    targeting::Transform m_result;
};

} // namespace propscope::ui
