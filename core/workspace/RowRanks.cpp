#include "core/workspace/RowRanks.h"

#include "core/base/Parallel.h"
#include "core/model/NameChains.h"
#include "core/search/TypeOutline.h"

#include <numeric>

namespace propscope {
namespace {

using Alphabet = RowRanks::Alphabet;
using Rank = std::uint32_t;

struct RankedColumn {
    Text (*text)(const PropertyRow&);
    Rank SortRanks::* rank;
};

constexpr RankedColumn kRankedColumns[] = {
    {[](const PropertyRow& row) { return row.name; }, &SortRanks::name},
    {[](const PropertyRow& row) { return row.property->typeName; }, &SortRanks::type},
    {[](const PropertyRow& row) { return row.owner->name(); }, &SortRanks::owner},
};

std::vector<NameChains::Position> distinctInOrder(const NameChains& texts)
{
    std::vector<NameChains::Position> distinct;
    for (NameChains::Position at = 0; at < texts.names().size(); ++at) {
        if (texts.isFirst(at))
            distinct.push_back(at);
    }
    std::ranges::sort(distinct, comesFirstAlphabetically, [&](NameChains::Position at) { return texts.names()[at]; });
    return distinct;
}

std::shared_ptr<const Alphabet> rankColumn(const RankedColumn& column, const Alphabet& earlier,
                                           std::span<PropertyRow> rows, std::span<const std::size_t> unranked)
{
    std::vector<Text> given(unranked.size());
    std::ranges::transform(unranked, given.begin(), [&](std::size_t row) { return column.text(rows[row]); });
    const NameChains texts(std::move(given));

    auto merged = std::make_shared<Alphabet>();
    merged->pool.share(earlier.pool);
    std::vector<Rank> movedTo;
    std::vector<Rank> ranks(unranked.size());
    const auto takeEarlierUpTo = [&](auto end) {
        for (auto text = earlier.texts.begin() + std::ssize(movedTo); text != end; ++text) {
            movedTo.push_back(static_cast<Rank>(merged->texts.size()));
            merged->texts.push_back(*text);
        }
    };
    for (const NameChains::Position first : distinctInOrder(texts)) {
        const Text text = texts.names()[first];
        const auto place = std::ranges::lower_bound(earlier.texts, text, comesFirstAlphabetically);
        takeEarlierUpTo(place);
        for (auto at = first; at != NameChains::kEnd; at = texts.next(at))
            ranks[at] = static_cast<Rank>(merged->texts.size());
        if (place == earlier.texts.end() || *place != text)
            merged->texts.push_back(merged->pool.keep(text));
    }
    takeEarlierUpTo(earlier.texts.end());

    if (!movedTo.empty() && merged->texts.size() > movedTo.size()) {
        for (PropertyRow& row : rows)
            row.ranks.*column.rank = movedTo[row.ranks.*column.rank];
    }
    for (std::size_t at = 0; at < unranked.size(); ++at)
        rows[unranked[at]].ranks.*column.rank = ranks[at];
    return merged;
}

} // namespace

void RowRanks::rank(std::span<PropertyRow> rows, std::span<const std::size_t> unranked, int jobs)
{
    static const Alphabet empty;
    forEachInParallel(m_columns.size(), jobs, [&](std::size_t index) {
        std::shared_ptr<const Alphabet>& alphabet = m_columns[index];
        alphabet = rankColumn(kRankedColumns[index], alphabet ? *alphabet : empty, rows, unranked);
    });
}

void rankRows(std::span<PropertyRow> rows, int jobs)
{
    std::vector<std::size_t> all(rows.size());
    std::iota(all.begin(), all.end(), std::size_t{0});
    RowRanks().rank(rows, all, jobs);
}

} // namespace propscope
