#pragma once

#include "core/base/Pool.h"
#include "core/readers/package/Tags.h"

namespace propscope::asset {

struct NativeStruct;

/// Decodes the values of one package into a pool. A value counts only if it ends exactly where its tag says; any
/// other keeps its type and size. Nothing here marks the file as faulty.
class ValueReader {
public:
    /// A tag of more than `largest` bytes is left undecoded.
    ValueReader(const Package& package, Pool& pool, std::int64_t largest = INT64_MAX);

    Value read(const Tag& tag) { return readTagged(tag, 0); }
    /// The package holds more values than are kept for one, and the rest were left undecoded.
    bool isExhausted() const { return m_valuesLeft <= 0; }

private:
    using Items = std::vector<Value>;

    Value readTagged(const Tag& tag, int depth);
    Value readContainer(const Tag& tag, Cursor& in, int depth);
    Value readItems(const Tag& tag, const TagType& first, const TagType& second, Cursor& in, int depth);
    Value readSingle(const TagType& type, Cursor& in, int depth);
    Value readStruct(Text name, Cursor& in, int depth);
    Value readMembers(Text name, Cursor& in, int depth);
    Value readNative(const NativeStruct& layout, Cursor& in, int depth);
    Value readInstancedStruct(Cursor& in, int depth);
    std::string readDelegate(Cursor& in) const;
    Value scalar(ValueForm form, Text text) { return {.text = m_pool.keep(text), .form = form}; }
    template <typename Number>
    Value number(Cursor& in);
    Value compound(ValueForm form, const Items& items);

    const Package& m_package;
    Pool& m_pool;
    std::int64_t m_largest;
    std::int64_t m_valuesLeft;
};

} // namespace propscope::asset
