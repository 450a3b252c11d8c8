#pragma once

#include "core/model/Declarations.h"

namespace propscope {

/// One folder of resources/engine, read in place.
class StockTable {
public:
    explicit StockTable(Text folder);

    /// In the order of the table.
    std::vector<Text> typeNames() const;
    /// Parses the type with its members. What is not a view of the table goes into `pool`.
    TypeDecl declaration(std::size_t position, Pool& pool) const;
    /// The types that declare a function of exactly that name.
    std::vector<Text> ownersOfFunction(Text name) const;
    /// Of the types that have a BlueprintVisible property, and of those that such a property holds. With repeats.
    std::vector<Text> namesShownToBlueprints() const;

private:
    std::vector<Text> m_typeRows;
    Text m_propertyRows;
    Text m_functionRows;
};

} // namespace propscope
