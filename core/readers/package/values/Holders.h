#pragma once

#include "core/model/Use.h"
#include "core/readers/package/Tags.h"

#include <map>

namespace propscope::asset {

/// Where an export stands in its asset.
struct Placement {
    Holder holder = Holder::Subobject;
    /// The class defaults, generated class, widget Blueprint or placed actor that it is part of.
    const Export* host = nullptr;
    /// The variable of a component template or override.
    std::string variable;
};

/// Tells what the exports of a package are to the user.
class Holders {
public:
    explicit Holders(const Package& package);

    Placement of(const Export& object) const;

private:
    bool isInLevel(const Export& object) const;

    const Package& m_package;
    /// Templates and overrides, whose own names cannot be trusted.
    std::map<Ref, Placement> m_components;
};

} // namespace propscope::asset
