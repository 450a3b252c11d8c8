#include "ui/matrix/FoundNames.h"

#include "core/base/QtText.h"
#include "ui/widgets/LineLabel.h"
#include "ui/widgets/parts/Chip.h"

#include <QHBoxLayout>

#include <algorithm>
#include <tuple>

namespace propscope::ui {
namespace {

/// The tree lists the rest.
constexpr std::size_t kMostNamesShown = 4;
/// A shorter search names half the project.
constexpr std::size_t kShortestNameSearch = 3;

struct FoundName {
    const Type* type = nullptr;
    /// Empty for the type itself.
    Text function;

    Text name() const { return function.empty() ? type->name() : function; }
    std::string subject() const { return concat(type->name(), function.empty() ? "" : "::", function); }
};

/// A whole name first, then the project's before the engine's, then the shortest, which the search fills best.
std::vector<FoundName> bestNames(const Matches& matches)
{
    const Query& query = matches.filter().query;
    std::vector<FoundName> found;
    for (const Type* type : matches.foundByShortestNames(kMostNamesShown)) {
        if (query.matchesType(*type))
            found.push_back({type});
        for (const FunctionDecl& function : type->decl->functions) {
            if (query.matchesFunction(*type, function))
                found.push_back({type, function.name});
        }
    }
    const auto rank = [typed = trimmed(query.text())](const FoundName& each) {
        return std::tuple(!equalsIgnoringCase(each.name(), typed), !each.type->isFromProject(), each.name().size(),
                          each.name(), each.type->name());
    };
    const auto end = found.begin() + static_cast<std::ptrdiff_t>(std::min(found.size(), kMostNamesShown));
    std::ranges::partial_sort(found, end, {}, rank);
    found.erase(end, found.end());
    // The engine's names would crowd a search that the project answers.
    if (matches.countInProject() > 0)
        std::erase_if(
            found, [&rank](const FoundName& each) { return std::get<0>(rank(each)) && !each.type->isFromProject(); });
    return found;
}

} // namespace

FoundNames::FoundNames() : m_chips(new ChipFlow)
{
    setObjectName("foundNames");
    setAccessibleName(tr("Types and functions that match"));
    auto* title = new LineLabel(Tone::Muted, tr("Go to"));
    title->setFixedHeight(Chip({}).sizeHint().height());
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 5, 6, 4);
    row->addWidget(title, 0, Qt::AlignTop);
    row->addWidget(m_chips, 1);
    hide();
}

void FoundNames::showMatches(const Matches* matches)
{
    const Text typed = matches ? trimmed(matches->filter().query.text()) : Text();
    const std::vector<FoundName> found =
        typed.size() >= kShortestNameSearch ? bestNames(*matches) : std::vector<FoundName>();
    m_isExact = !found.empty() &&
                (equalsIgnoringCase(found.front().name(), typed) || equalsIgnoringCase(found.front().subject(), typed));
    QStringList subjects;
    for (const FoundName& each : found)
        subjects << toQString(each.subject());
    if (std::exchange(m_subjects, subjects) == subjects)
        return;

    m_chips->clear();
    for (const FoundName& each : found) {
        const QString subject = toQString(each.subject());
        auto* chip = new Chip(each.function.empty() ? subject : subject + "()");
        connect(chip, &Chip::clicked, this, [this, subject] { emit subjectRequested(subject); });
        m_chips->add(chip);
    }
    setVisible(!found.empty());
}

} // namespace propscope::ui
