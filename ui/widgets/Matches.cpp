#include "ui/widgets/Matches.h"

#include "core/base/Parallel.h"
#include "core/base/Prefetch.h"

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

/// A search for words mostly waits for memory: a declaration, and then the specifiers that it points to.
void prefetchAhead(std::span<const PropertyRow> rows, std::size_t at)
{
    constexpr std::size_t step = 10;
    if (at + 3 * step >= rows.size())
        return;
    prefetch(rows[at + 3 * step].property);
    prefetch(&rows[at + 2 * step].property->decl->markup);
    const Markup& sooner = rows[at + step].property->decl->markup;
    prefetch(sooner.specifiers.data());
    prefetch(sooner.metadata.data());
    prefetch(sooner.excerpt.data());
}

} // namespace

bool RowFilter::accepts(const PropertyRow& row, const RowRanks* ranks) const
{
    if (!row.reflected && !showsPlainMembers)
        return false;
    return query.empty() || query.matches({*row.object, *row.property, row.verdicts, row.partly, nullptr,
                                           ranks ? ranks->nameOf(row) : row.name,
                                           ranks ? ranks->typeNameOf(row) : row.property->typeName});
}

Matches::Matches(SnapshotPtr snapshot, RowFilter filter, const Matches* earlier, BuiltIn builtIn)
    : m_snapshot(std::move(snapshot)), m_filter(std::move(filter)), m_mayName(m_filter.query.mayName()),
      m_accepted(m_snapshot->rows().size()), m_counts(m_snapshot->project()->indexCount()),
      m_shortestNamed(m_counts.size())
{
    const bool narrows = earlier && earlier->m_snapshot == m_snapshot &&
                         earlier->m_filter.showsPlainMembers == m_filter.showsPlainMembers &&
                         onlyNarrows(m_filter.query.text(), earlier->m_filter.query.text());
    const std::span<const Type> types = m_snapshot->project()->types();
    m_builtInTypes = earlier ? earlier->m_builtInTypes : BuiltInTypes::LeftOut;
    if (builtIn == BuiltIn::Searched || (!m_filter.isSearch() && m_builtInTypes == BuiltInTypes::Listed)) {
        searchBuiltInTypes();
    } else if (earlier && earlier->m_snapshot == m_snapshot && earlier->m_filter.isSearch()) {
        m_counts = earlier->m_counts;
        m_shortestNamed = earlier->m_shortestNamed;
    }
    forEachRunInParallel(types.size(), kTypesPerBatch, 0, [&](std::size_t begin, std::size_t end) {
        for (const Type& type : types.subspan(begin, end - begin))
            searchType(type, narrows ? earlier : nullptr);
    });
}

void Matches::searchBuiltInTypes(const Cancelled& cancelled)
{
    m_builtInTypes = BuiltInTypes::Listed;
    for (const Type* type : m_snapshot->project()->builtInTypes()) {
        if (cancelled && cancelled())
            return;
        const std::size_t index = m_snapshot->indexOf(*type);
        m_counts[index] = m_filter.isSearch() ? countBuiltIn(*type) : static_cast<int>(type->properties.size());
        m_shortestNamed[index] = shortestNamed(*type);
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
    const std::span<const PropertyRow> rows = m_snapshot->rows();
    m_counts[index] = 0;
    for (const PropertyRow& row : m_snapshot->rowsOf(type)) {
        const auto at = static_cast<std::size_t>(&row - rows.data());
        if (wider && !wider->m_accepted[at])
            continue;
        if (m_mayName)
            prefetchAhead(rows, at);
        if (m_filter.accepts(row, &m_snapshot->ranks())) {
            m_accepted[at] = 1;
            ++m_counts[index];
        }
    }
    const bool mayBeNamed = !wider || wider->m_shortestNamed[index] != 0 || m_filter.query.text().contains(' ');
    m_shortestNamed[index] = mayBeNamed ? shortestNamed(type) : 0;
}

std::uint8_t Matches::shortestNamed(const Type& type) const
{
    const Query& query = m_filter.query;
    std::size_t shortest = m_mayName && query.matchesType(type) ? type.name().size() : SIZE_MAX;
    for (const FunctionDecl& function : m_mayName ? type.decl->functions : std::span<const FunctionDecl>()) {
        if (function.name.size() < shortest && query.matchesFunction(type, function))
            shortest = function.name.size();
    }
    return static_cast<std::uint8_t>(shortest == SIZE_MAX ? 0 : std::clamp<std::size_t>(shortest, 1, UINT8_MAX));
}

std::vector<const Type*> Matches::foundByShortestNames(std::size_t count) const
{
    const Project& project = *m_snapshot->project();
    const auto rankOf = [&](std::size_t index) {
        return std::pair(index >= project.projectTypes().size(), m_shortestNamed[index]);
    };
    std::vector<std::size_t> found;
    for (std::size_t index = 0; index < m_shortestNamed.size(); ++index) {
        if (m_shortestNamed[index] != 0)
            found.push_back(index);
    }
    if (found.size() > count) {
        const auto last = found.begin() + static_cast<std::ptrdiff_t>(count - 1);
        std::ranges::nth_element(found, last, {}, rankOf);
        std::erase_if(found, [&, worst = rankOf(*last)](std::size_t index) {
            return rankOf(index) > worst && m_shortestNamed[index] > m_filter.query.text().size();
        });
    }
    std::vector<const Type*> types(found.size());
    std::ranges::transform(found, types.begin(), [&](std::size_t index) { return &project.typeAt(index); });
    return types;
}

int Matches::countInProject() const
{
    return std::accumulate(m_counts.begin(), m_counts.begin() + std::ssize(m_snapshot->project()->projectTypes()), 0);
}

} // namespace propscope::ui
