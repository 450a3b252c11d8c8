#pragma once

#include "core/readers/savedreport/JsonNode.h"

namespace propscope::saved {

/// Turns the report's objects back into declarations, with their text in one file's pool. Verdicts and derived flags
/// are not read: they are worked out again.
class DeclarationReader {
public:
    explicit DeclarationReader(Pool& pool) : m_pool(pool) {}

    TypeDecl type(const JsonNode& node);
    std::span<const Redirector> redirectors(const JsonNode& node);

private:
    PropertyDecl property(const JsonNode& node);
    FunctionDecl function(const JsonNode& node);
    Parameter parameter(const JsonNode& node);
    MethodName methodName(const JsonNode& node);
    BoundEvent boundEvent(const JsonNode& node);
    ObjectDefaults defaults(const JsonNode& node);
    Value value(const JsonNode& node);
    MemberGuid memberGuid(const JsonNode& node);
    Redirector redirector(const JsonNode& node);
    Markup markup(const JsonNode& node);
    Entry entry(const JsonNode& node);
    Text text(const JsonNode& node);

    template <typename Item>
    std::span<const Item> list(const JsonNode& node, Item (DeclarationReader::*read)(const JsonNode&));

    Pool& m_pool;
};

void readFact(const JsonNode& node, FileContents& contents);

/// Reads `["key"]` or `["key", "value"]`. The text is the parser's.
Entry pairOf(const JsonNode& node);

} // namespace propscope::saved
