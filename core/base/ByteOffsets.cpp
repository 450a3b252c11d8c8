#include "core/base/ByteOffsets.h"

#include "core/base/Utf8.h"

namespace propscope {

ByteOffsets::ByteOffsets(const TextEncoding& encoding) : m_encoding(&encoding)
{
    constexpr std::size_t shortestPiece = 256;
    const std::string lineFeed = encoding.encode("\n").value_or("\n");
    const std::string carriageReturn = encoding.encode("\r").value_or("\r");
    const std::size_t unit = lineFeed.size();
    std::string storage;
    std::size_t decodedStart = 0;
    Text rest = encoding.m_body;
    do {
        const auto followsLineEnd = [&](std::size_t at) {
            return rest.substr(0, at).ends_with(lineFeed) || rest.substr(0, at).ends_with(carriageReturn);
        };
        std::size_t size = shortestPiece;
        while (size < rest.size() && !followsLineEnd(size))
            size += unit;
        const Text bytes = rest.substr(0, size);
        const Text text = encoding.convert(bytes, storage).text;
        m_pieces.push_back({decodedStart, bytes, text.data() == bytes.data()});
        decodedStart += text.size();
        rest.remove_prefix(bytes.size());
    } while (!rest.empty());
}

std::size_t ByteOffsets::of(std::size_t decodedOffset) const
{
    const Piece& piece = *std::prev(std::ranges::upper_bound(m_pieces, decodedOffset, {}, &Piece::decodedStart));
    const auto start = static_cast<std::size_t>(piece.bytes.data() - m_encoding->m_body.data());
    const std::size_t inPiece = decodedOffset - piece.decodedStart;
    return m_encoding->m_markSize + start + (piece.isVerbatim ? inPiece : offsetIn(piece.bytes, inPiece));
}

std::size_t ByteOffsets::offsetIn(Text bytes, std::size_t decodedOffset) const
{
    std::string whole;
    const Text text = m_encoding->convert(bytes, whole).text;
    // Encoding the text before the offset would miscount the bytes that did not decode, so search for the fewest
    // bytes that give that text.
    const Text wanted = text.substr(0, decodedOffset);
    std::string part;
    std::size_t low = 0;
    for (std::size_t high = bytes.size(); low < high;) {
        const std::size_t middle = low + (high - low) / 2;
        if (m_encoding->convert(bytes.substr(0, middle), part).text.starts_with(wanted))
            high = middle;
        else
            low = middle + 1;
    }
    // The first byte of a U+FFFD that the file really holds decodes to the same as all of it.
    const std::string replacement = m_encoding->encode(kReplacementBytes).value_or("?");
    if (wanted.ends_with(kReplacementBytes) && bytes.substr(low - 1).starts_with(replacement))
        low += replacement.size() - 1;
    return low;
}

} // namespace propscope
