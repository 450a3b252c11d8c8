#pragma once

#include "core/search/Query.h"
#include "ui/catalog/Catalog.h"

namespace propscope::ui {

/// What the user has asked to see.
struct RowFilter {
    Query query;
    bool showsPlainMembers = true;

    bool isSearch() const { return !query.empty(); }
    bool accepts(const PropertyRow& row) const;
};

/// A filter run once over a whole Catalog, for the tree and the matrix to share.
class Matches {
public:
    /// While the user types on, `earlier` spares the rows that it already ruled out.
    explicit Matches(CatalogPtr catalog, RowFilter filter = {}, const Matches* earlier = nullptr);

    const Catalog& catalog() const { return *m_catalog; }
    const CatalogPtr& sharedCatalog() const { return m_catalog; }
    const RowFilter& filter() const { return m_filter; }
    /// `row` is one of the catalog's.
    bool contains(const PropertyRow& row) const { return m_accepted[&row - m_catalog->rows().data()] != 0; }
    int countIn(const Type& type) const { return m_counts[m_catalog->indexOf(type)]; }
    int countInProject() const;
    /// Lets a search find a type that has no properties.
    bool findsByName(const Type& type) const { return m_named[m_catalog->indexOf(type)] != 0; }

private:
    void searchType(const Type& type, const Matches* wider);

    CatalogPtr m_catalog;
    RowFilter m_filter;
    std::vector<std::uint8_t> m_accepted;
    /// These two are by type.
    std::vector<int> m_counts;
    std::vector<std::uint8_t> m_named;
};

using MatchesPtr = std::shared_ptr<const Matches>;

} // namespace propscope::ui
