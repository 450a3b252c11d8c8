#include "ui/widgets/Matches.h"

#include "core/base/Parallel.h"

#include <numeric>

namespace propscope::ui {
namespace {

bool isPlainWord(Text text)
{
    return !text.empty() && !text.starts_with('-') && text.find_first_of(" :\"~") == Text::npos;
}

/// A further term or a longer plain word can only rule out more. A longer "-word" or "type:name" may admit more.
bool onlyNarrows(Text query, Text earlier)
{
    if (earlier.empty() || query == earlier || !query.starts_with(earlier) || query.contains('"'))
        return false;
    Text last = query.substr(earlier.rfind(' ') + 1);
    return query[earlier.size()] == ' ' || isPlainWord(takeUntil(last, ' '));
}

} // namespace

bool RowFilter::accepts(const PropertyRow& row) const
{
    return (row.reflected || showsPlainMembers) &&
           (query.empty() || query.matches({*row.object, *row.property, row.verdicts, row.partly}));
}

Matches::Matches(SnapshotPtr snapshot, RowFilter filter, const Matches* earlier)
    : m_snapshot(std::move(snapshot)), m_filter(std::move(filter)), m_accepted(m_snapshot->rows().size()),
      m_counts(m_snapshot->project()->indexCount()), m_named(m_counts.size())
{
    constexpr std::size_t typesPerBatch = 2048;
    const bool narrows = earlier && earlier->m_snapshot == m_snapshot &&
                         earlier->m_filter.showsPlainMembers == m_filter.showsPlainMembers &&
                         onlyNarrows(m_filter.query.text(), earlier->m_filter.query.text());
    const std::vector<const Type*> types = m_snapshot->project()->allTypes();
    forEachRunInParallel(types.size(), typesPerBatch, 0, [&](std::size_t begin, std::size_t end) {
        for (std::size_t type = begin; type < end; ++type)
            searchType(*types[type], narrows ? earlier : nullptr);
    });
}

int Matches::countBuiltIn(const Type& type) const
{
    const Query& query = m_filter.query;
    if (query.readsVerdicts())
        return static_cast<int>(std::ranges::count_if(
            m_snapshot->rowsOf(type), [this](const PropertyRow& row) { return m_filter.accepts(row); }));
    return static_cast<int>(std::ranges::count_if(
        type.properties, [&](const Property& property) { return query.matches({type, property, {}}); }));
}

void Matches::searchType(const Type& type, const Matches* wider)
{
    const std::size_t index = m_snapshot->indexOf(type);
    if (type.isBuiltIn() && (!wider || wider->countIn(type) > 0))
        m_counts[index] = countBuiltIn(type);
    for (const PropertyRow& row : type.isBuiltIn() ? std::span<const PropertyRow>() : m_snapshot->rowsOf(type)) {
        if ((!wider || wider->contains(row)) && m_filter.accepts(row)) {
            m_accepted[&row - m_snapshot->rows().data()] = 1;
            ++m_counts[index];
        }
    }
    const Text query = m_filter.query.text();
    if (isPlainWord(query) && (!wider || wider->findsByName(type))) {
        const auto same = [](char a, char b) { return asciiLower(a) == asciiLower(b); };
        m_named[index] = std::ranges::search(type.name(), query, same).empty() ? 0 : 1;
    }
}

int Matches::countInProject() const
{
    return std::accumulate(m_counts.begin(), m_counts.begin() + std::ssize(m_snapshot->project()->projectTypes()), 0);
}

} // namespace propscope::ui
