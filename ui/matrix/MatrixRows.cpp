#include "ui/matrix/MatrixRows.h"

namespace propscope::ui {
namespace {

/// Each revealed member is judged with its siblings, so past this number the structs stay folded.
constexpr std::size_t kMostRevealedRows = 600;

std::uint32_t verdictRank(const PropertyRow& row, Question question)
{
    if (row.partly.has(question))
        return 1;
    return row.verdicts[question] == Verdict::Yes ? 0 : row.verdicts[question] == Verdict::Unknown ? 2 : 3;
}

/// Higher counts sort as equals, which bounds the sort's table.
constexpr std::size_t kHighestSortedCount = 1 << 16;

std::uint32_t sortRank(const PropertyRow& row, const MatrixColumn& column, const CellSource* source)
{
    switch (column.kind) {
    case MatrixColumn::Kind::Name: return row.ranks.name;
    case MatrixColumn::Kind::Type: return row.ranks.type;
    case MatrixColumn::Kind::Owner: return row.ranks.owner;
    case MatrixColumn::Kind::Verdict: return verdictRank(row, column.question);
    case MatrixColumn::Kind::Flag: return std::to_underlying(flagStateOf(row, column.flag));
    default: break;
    }
    const std::size_t count = source && source->count ? source->count(*row.property) : 0;
    return static_cast<std::uint32_t>(kHighestSortedCount - std::min(count, kHighestSortedCount));
}

/// A counting sort: linear, and rows that tie keep the order of their declarations.
std::vector<const PropertyRow*> sortedRows(const std::vector<const PropertyRow*>& rows, const MatrixOrder& order,
                                           const CellSource* source)
{
    if (rows.empty())
        return {};
    std::vector<std::uint32_t> ranks(rows.size());
    std::ranges::transform(rows, ranks.begin(),
                           [&](const PropertyRow* row) { return sortRank(*row, order.column, source); });
    const std::uint32_t highest = std::ranges::max(ranks);
    std::vector<std::uint32_t> places(highest + 1);
    for (std::uint32_t& rank : ranks) {
        rank = order.reversed ? highest - rank : rank;
        ++places[rank];
    }
    std::uint32_t next = 0;
    for (std::uint32_t& place : places)
        next += std::exchange(place, next);
    std::vector<const PropertyRow*> sorted(rows.size());
    for (std::size_t index = 0; index < rows.size(); ++index)
        sorted[places[ranks[index]]++] = rows[index];
    return sorted;
}

} // namespace

FlagState flagStateOf(const PropertyRow& row, PropertyFlag flag)
{
    if (row.isHeading() || !row.reflected)
        return FlagState::Clear;
    if (!row.property->known.has(flag))
        return FlagState::Unknown;
    return row.flags.has(flag) ? FlagState::Set : FlagState::Clear;
}

Mark markAt(const PropertyRow& row, Question question)
{
    return row.partly.has(question) ? Mark::Partly : markOf(row.verdicts[question], question, row.flags);
}

const CellSource* MatrixRows::cellSource(MatrixColumn::Kind kind) const
{
    const auto found = m_cellSources.find(kind);
    return found != m_cellSources.end() && found->second.text ? &found->second : nullptr;
}

void MatrixRows::setSource(MatchesPtr matches, Scope scope)
{
    const bool sameRows = matches && m_matches && &matches->snapshot() == &m_matches->snapshot() &&
                          scope.isOneType == m_scope.isOneType && scope.about == m_scope.about;
    m_lines.clear();
    m_matches = std::move(matches);
    m_scope = std::move(scope);
    if (sameRows)
        return;
    m_headings.clear();
    m_children.clear();
    if (!m_matches)
        m_folds.clear();
    else if (m_scope.isOneType)
        judgeInherited(*m_scope.about);
}

void MatrixRows::judgeInherited(const Type& object)
{
    const Snapshot& snapshot = m_matches->snapshot();
    for (const Type* ancestor = object.parent; ancestor; ancestor = ancestor->parent) {
        if (!ancestor->properties.empty() || !ancestor->plainMembers.empty())
            m_headings.push_back({.object = &object, .owner = ancestor, .name = ancestor->name(), .expandable = true});
    }
    for (const PropertyRow& heading : m_headings) {
        std::vector<PropertyRow>& inherited = m_children[&heading];
        for (const auto members : {heading.owner->properties, heading.owner->plainMembers}) {
            for (const Property& member : members)
                inherited.emplace_back(judgedRow(*snapshot.project(), {&object, {&member}})).parent = &heading;
        }
        rankRows(inherited, 1);
    }
}

const std::vector<PropertyRow>& MatrixRows::childrenOf(const PropertyRow& row)
{
    const auto [found, isNew] = m_children.try_emplace(&row);
    if (isNew) {
        const Subject subject = row.subject();
        for (const Property* member : subject.unfolded())
            found->second.emplace_back(judgedRow(*m_matches->snapshot().project(), subject.child(*member))).parent =
                &row;
    }
    return found->second;
}

void MatrixRows::rebuild()
{
    m_lines.clear();
    m_revealed.clear();
    std::vector<const PropertyRow*> own;
    own.reserve(m_lines.capacity());
    for (const Type* type : m_scope.types) {
        if (!m_scope.isOneType && m_matches->countIn(*type) == 0)
            continue;
        for (const PropertyRow& row : m_matches->snapshot().rowsOf(*type)) {
            if (m_matches->contains(row))
                own.push_back(&row);
        }
    }
    m_matchCount = static_cast<int>(own.size());
    appendSorted(std::move(own));
    for (const PropertyRow& heading : m_headings) {
        std::vector<const PropertyRow*> inherited;
        for (const PropertyRow& row : childrenOf(heading)) {
            if (m_matches->filter().accepts(row))
                inherited.push_back(&row);
        }
        if (inherited.empty())
            continue;
        m_matchCount += static_cast<int>(inherited.size());
        m_lines.push_back(&heading);
        if (isUnfolded(heading))
            appendSorted(std::move(inherited));
    }
}

void MatrixRows::appendSorted(std::vector<const PropertyRow*> rows)
{
    if (m_order)
        rows = sortedRows(rows, *m_order, cellSource(m_order->column.kind));
    const bool namesMembers = m_matches && m_matches->filter().query.text().contains('.');
    if (!namesMembers && m_folds.empty()) {
        m_lines.insert(m_lines.end(), rows.begin(), rows.end());
        return;
    }
    for (const PropertyRow* row : rows) {
        if (namesMembers && row->expandable && m_revealed.size() < kMostRevealedRows)
            revealMatchedMembers(*row);
        append(*row);
    }
}

void MatrixRows::revealMatchedMembers(const PropertyRow& row)
{
    for (const Subject& member : m_matches->filter().query.matchedMembers(row.subject())) {
        const PropertyRow* above = &row;
        for (const Property* step : std::span(member.path).subspan(1)) {
            const std::vector<PropertyRow>& children = childrenOf(*above);
            const auto child = std::ranges::find(children, step, &PropertyRow::property);
            if (child == children.end())
                break;
            above = &*child;
            m_revealed.insert(above);
        }
    }
}

void MatrixRows::append(const PropertyRow& row)
{
    m_lines.push_back(&row);
    if (!row.expandable || !isUnfolded(row))
        return;
    // A search shows the members that it names; a row that the user opens shows them all.
    const bool showsAll = chosenFold(row).has_value();
    for (const PropertyRow& member : childrenOf(row)) {
        if (showsAll ? member.reflected || m_matches->filter().showsPlainMembers : m_revealed.contains(&member))
            append(member);
    }
}

PropertyFlags MatrixRows::flagsInView() const
{
    PropertyFlags flags;
    for (const PropertyRow* row : m_lines)
        flags |= row->flags;
    return flags;
}

std::optional<bool> MatrixRows::chosenFold(const PropertyRow& row) const
{
    if (const auto named = m_folds.find(row.name); named != m_folds.end()) {
        if (const auto fold = named->second.find(RowKey::of(row).subject); fold != named->second.end())
            return fold->second;
    }
    return std::nullopt;
}

bool MatrixRows::isUnfolded(const PropertyRow& row) const
{
    if (const std::optional<bool> chosen = chosenFold(row))
        return *chosen;
    if (row.isHeading())
        return row.owner->isFromProject() || m_matches->filter().isSearch();
    const auto children = m_revealed.empty() ? m_children.end() : m_children.find(&row);
    return children != m_children.end() && std::ranges::any_of(children->second, [this](const PropertyRow& child) {
               return m_revealed.contains(&child);
           });
}

int MatrixRows::countUnder(const PropertyRow& heading) const
{
    return static_cast<int>(std::ranges::count_if(
        m_children.at(&heading), [this](const PropertyRow& row) { return m_matches->filter().accepts(row); }));
}

std::optional<int> MatrixRows::find(const RowKey& key, int expected) const
{
    std::optional<int> inOtherFile;
    constexpr int above = 64;
    const int count = static_cast<int>(m_lines.size());
    const int first = std::clamp(expected - above, 0, count);
    for (int step = first; step < first + count; ++step) {
        const int line = step < count ? step : step - count;
        const PropertyRow& row = *m_lines[line];
        if (row.name != key.leaf || (!row.parent && !key.subject.starts_with(row.object->name())))
            continue;
        const RowKey candidate = RowKey::of(row);
        if (candidate == key)
            return line;
        if (!inOtherFile && candidate.subject == key.subject)
            inOtherFile = line;
    }
    return inOtherFile;
}

} // namespace propscope::ui
