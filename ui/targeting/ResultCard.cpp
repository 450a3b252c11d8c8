#include "ui/targeting/ResultCard.h"

#include "core/base/QtText.h"
#include "core/targeting/text/Numbers.h"
#include "core/targeting/text/RowParser.h"
#include "ui/targeting/Controls.h"
#include "ui/targeting/Notice.h"
#include "ui/targeting/Rows.h"

#include <QEvent>
#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

namespace propscope::ui {
namespace {

/// A number that is cut off reads as another number, so the label is never narrower than its text.
void showNumber(QLabel& label, double value)
{
    constexpr double longestInFull = 1e11;
    label.setText(std::abs(value) < longestInFull ? toQString(targeting::shortNumber(value, 3))
                                                  : QString::number(value, 'e', 6));
    label.setToolTip(toQString(targeting::fixedNumber(value)));
    const QFontMetrics metrics = label.fontMetrics();
    label.setMinimumWidth(std::max(metrics.horizontalAdvance(label.text()), metrics.horizontalAdvance("-000.000")) + 2);
}

} // namespace

ResultCard::ResultCard(QWidget* parent) : QWidget(parent), m_headline(new Notice(this)), m_layout(new QVBoxLayout(this))
{
    QFont headlineFont = font();
    headlineFont.setBold(true);
    headlineFont.setPointSizeF(font().pointSizeF() * 1.1);
    m_headline->setFont(headlineFont);
    m_headline->setObjectName("Headline");

    auto* menu = new QMenu(this);
    addCopyActions(*menu, [this] { return targeting::Placement::of(m_result); });
    auto* top = new QHBoxLayout;
    top->addWidget(m_headline, 1);
    top->addWidget(menuButton(tr("Copy Result"), menu, this));
    m_layout->setContentsMargins(0, 0, 0, 2);
    m_layout->addLayout(top);
    m_layout->addLayout(makeNumbers());
    // Made now and hidden until needed, so that the Tab key reaches them before the view.
    for (std::size_t i = 0; i < targeting::kMostFixes; ++i)
        addFixRow();
    colourCaptions();
}

QLayout* ResultCard::makeNumbers()
{
    QFont large = font();
    large.setPointSizeF(font().pointSizeF() * 1.3);

    auto* grid = new QGridLayout;
    grid->setContentsMargins(8, 2, 0, 2);
    grid->setVerticalSpacing(2);
    for (const targeting::Row row : targeting::kRows) {
        const int line = std::to_underlying(row);
        grid->addWidget(mutedLabel(rowTitle(row), this), line, 0);
        for (int axis = 0; axis < 3; ++axis) {
            QLabel* number = m_numbers.emplace_back(new QLabel(this));
            number->setObjectName(QString("Result.%1.%2").arg(rowName(row), axisName(row, axis)));
            number->setFont(large);
            number->setMaximumWidth(QFontMetrics(large).horizontalAdvance("-000000000000.000"));
            number->setTextInteractionFlags(Qt::TextSelectableByMouse);
            number->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
            grid->addWidget(m_captions.emplace_back(new QLabel(axisName(row, axis), this)), line, 1 + 2 * axis,
                            Qt::AlignRight);
            grid->addWidget(number, line, 2 + 2 * axis);
            grid->setColumnStretch(2 + 2 * axis, 100);
        }
    }
    grid->setColumnMinimumWidth(1, 44);
    // Takes what is left once the numbers have their widest.
    grid->setColumnStretch(grid->columnCount(), 1);
    return grid;
}

void ResultCard::showResult(const targeting::Resolution& resolution, std::vector<targeting::SceneFix> fixes)
{
    m_result = resolution.transform;
    m_headline->say(markOfOutcome(resolution.outcome), resolution.headline.translated());
    const targeting::Placement printed{m_result.location, resolution.rotator, m_result.scale};
    for (int i = 0; i < 9; ++i) {
        const double value = rowValues(printed, targeting::kRows.at(i / 3))[i % 3];
        showNumber(*m_numbers.at(i), value);
    }

    m_fixes = std::move(fixes);
    for (std::size_t i = 0; i < m_fixRows.size(); ++i) {
        m_fixRows[i].row->setVisible(i < m_fixes.size());
        if (i < m_fixes.size()) {
            m_fixRows[i].text->setText(m_fixes[i].message.translated());
            m_fixRows[i].row->setToolTip(plainToolTip(toQString(m_fixes[i].code)));
        }
    }
}

void ResultCard::addFixRow()
{
    const std::size_t index = m_fixRows.size();
    auto* row = new QWidget(this);
    auto* apply = new QPushButton(tr("Apply Fix"), row);
    apply->setObjectName(QString("Fix%1").arg(index + 1));
    auto* text = new QLabel(row);
    text->setTextFormat(Qt::PlainText);
    text->setWordWrap(true);
    text->setMinimumWidth(1);
    QToolButton* copy = flatButton(tr("Copy C++"), row);
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(apply);
    layout->addWidget(text, 1);
    layout->addWidget(copy);
    // A copy, since applying the fix replaces the list.
    connect(apply, &QPushButton::clicked, this,
            [this, index] { emit fixChosen(targeting::SceneFix(m_fixes.at(index))); });
    connect(copy, &QToolButton::clicked, this, [this, index] { copyText(m_fixes.at(index).code); });
    m_layout->addWidget(row);
    m_fixRows.push_back({row, text});
}

void ResultCard::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::PaletteChange)
        colourCaptions();
    QWidget::changeEvent(event);
}

void ResultCard::colourCaptions()
{
    for (std::size_t i = 0; i < m_captions.size(); ++i) {
        QPalette colours;
        colours.setColor(QPalette::WindowText, toneColour(kAxisTones.at(i % 3), palette()));
        m_captions[i]->setPalette(colours);
    }
}

} // namespace propscope::ui
