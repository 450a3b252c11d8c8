#include "ui/uses/values/ValueChainView.h"

#include "core/base/QtText.h"
#include "ui/widgets/parts/Paragraph.h"

#include <QVBoxLayout>

namespace propscope::ui {
namespace {

constexpr std::size_t kMostOverridesShown = 16;
constexpr qsizetype kLongestValueInChain = 48;

} // namespace

ValueChainView::ValueChainView() : m_own(new Paragraph({})), m_overrides(new Paragraph({}))
{
    m_own->setObjectName("valueChain");
    m_own->setMaximumLines(2);
    m_overrides->setObjectName("valueOverrides");
    m_overrides->setMaximumLines(2);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 4, 10, 4);
    layout->setSpacing(2);
    layout->addWidget(m_own);
    layout->addWidget(m_overrides);
    hide();
}

void ValueChainView::showChain(ProjectPtr project, UseIndexPtr index, const std::optional<Subject>& subject)
{
    m_own->setWords({});
    m_overrides->setWords({});
    m_project = std::move(project);
    m_index = std::move(index);
    setVisible(subject.has_value());
    if (!subject)
        return;
    const ValueChain chain =
        m_index ? valueChainOf(*m_index, *subject) : ValueChain{defaultValueOf(*m_project, *subject)};
    m_own->append(tr("Default") + "  ", TextStyle::Quiet);
    for (const ValueStep& step : chain.own.steps) {
        if (&step != &chain.own.steps.front())
            m_own->append("  ›  ", TextStyle::Quiet);
        appendStep(*m_own, step, &step == &chain.own.winner());
    }
    if (!chain.own.doubt.empty())
        m_own->append("   " + chain.own.doubt.translated(), TextStyle::Aside);
    showOverrides(chain.overrides);
}

void ValueChainView::appendStep(Paragraph& line, const ValueStep& step, bool wins)
{
    line.appendLink(toQString(step.place), TextStyle::Body, [this, step] { emit stepRequested(step); });
    QString value = step.shownText().translated();
    if (value.size() > kLongestValueInChain)
        value = value.left(kLongestValueInChain) + u'…';
    line.append(QChar::Nbsp + value, step.text.empty() ? TextStyle::Quiet
                                     : wins            ? TextStyle::StrongCode
                                                       : TextStyle::Code);
}

void ValueChainView::showOverrides(const std::vector<Override>& overrides)
{
    m_overrides->setVisible(!overrides.empty());
    m_overrides->append(tr("Overridden in") + "  ", TextStyle::Quiet);
    const std::size_t shown = std::min(overrides.size(), kMostOverridesShown);
    for (std::size_t at = 0; at < shown; ++at) {
        const std::size_t depth = overrides[at].depth;
        appendStep(*m_overrides, overrides[at].step, false);
        const std::size_t next = at + 1 < shown ? overrides[at + 1].depth : 0;
        if (next > depth)
            m_overrides->append("  ›  [", TextStyle::Quiet);
        else
            m_overrides->append(QString(static_cast<qsizetype>(depth - next), u']') + (at + 1 < shown ? "  ·  " : ""),
                                TextStyle::Quiet);
    }
    if (shown < overrides.size())
        m_overrides->append("  " + tr("and %1 more").arg(overrides.size() - shown), TextStyle::Quiet);
}

} // namespace propscope::ui
