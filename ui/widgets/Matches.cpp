#include "ui/widgets/Matches.h"

#include "core/base/Parallel.h"

#include <numeric>

namespace propscope::ui {
namespace {

constexpr std::size_t kTypesPerBatch = 2048;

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

Matches::Matches(SnapshotPtr snapshot, RowFilter filter, const Matches* earlier, BuiltIn builtIn)
    : m_snapshot(std::move(snapshot)), m_filter(std::move(filter)), m_accepted(m_snapshot->rows().size()),
      m_counts(m_snapshot->project()->indexCount()), m_named(m_counts.size())
{
    const bool narrows = earlier && earlier->m_snapshot == m_snapshot &&
                         earlier->m_filter.showsPlainMembers == m_filter.showsPlainMembers &&
                         onlyNarrows(m_filter.query.text(), earlier->m_filter.query.text());
    const std::span<const Type> types = m_snapshot->project()->types();
    if (builtIn == BuiltIn::Searched || !m_filter.isSearch()) {
        searchBuiltInTypes();
    } else if (earlier && earlier->m_snapshot == m_snapshot && earlier->m_filter.isSearch()) {
        m_counts = earlier->m_counts;
        m_named = earlier->m_named;
    }
    forEachRunInParallel(types.size(), kTypesPerBatch, 0, [&](std::size_t begin, std::size_t end) {
        for (const Type& type : types.subspan(begin, end - begin))
            searchType(type, narrows ? earlier : nullptr);
    });
}

void Matches::searchBuiltInTypes(const Cancelled& cancelled)
{
    for (const Type* type : m_snapshot->project()->allTypes()) {
        if (!type->isBuiltIn())
            continue;
        if (cancelled && cancelled())
            return;
        const std::size_t index = m_snapshot->indexOf(*type);
        m_counts[index] = m_filter.isSearch() ? countBuiltIn(*type) : static_cast<int>(type->properties.size());
        m_named[index] = m_filter.isSearch() && namesTypeOrFunction(*type) ? 1 : 0;
    }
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
    m_counts[index] = 0;
    for (const PropertyRow& row : m_snapshot->rowsOf(type)) {
        if ((!wider || wider->contains(row)) && m_filter.accepts(row)) {
            m_accepted[&row - m_snapshot->rows().data()] = 1;
            ++m_counts[index];
        }
    }
    m_named[index] = m_filter.isSearch() && namesTypeOrFunction(type) ? 1 : 0;
}

bool Matches::namesTypeOrFunction(const Type& type) const
{
    const Query& query = m_filter.query;
    return query.matchesType(type) || std::ranges::any_of(type.decl->functions, [&](const FunctionDecl& function) {
               return query.matchesFunction(type, function);
           });
}

int Matches::countInProject() const
{
    return std::accumulate(m_counts.begin(), m_counts.begin() + std::ssize(m_snapshot->project()->projectTypes()), 0);
}

} // namespace propscope::ui
