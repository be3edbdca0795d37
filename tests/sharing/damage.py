"""What can happen to a file on its way: other encodings, wrong values, and missing pieces."""

from hypothesis import strategies as st

SAVED = {
    "utf-8": str.encode,
    "mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-32": lambda text: text.encode("utf-32"),
    "utf-16-be, no mark": lambda text: text.encode("utf-16-be"),
    "crlf and blank lines": lambda text: (
        "\r\n" + text.replace("\n", "\r\n\r\n") + "\r\n"
    ).encode(),
}
ANYTHING = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-1, 70)
    | st.floats()
    | st.sampled_from(["", "h8", "R", "black"]),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(
            st.sampled_from(["body", "mice", "black", "to_move", "value", "size"]), inner
        )
    ),
    max_leaves=8,
)


@st.composite
def mangled(draw, samples):
    """A good sample with a few pieces cut out, or put in from its like or from nowhere."""
    data = draw(st.sampled_from(samples))
    for _ in range(draw(st.integers(1, 3))):
        at, source = draw(st.integers(0, len(data))), draw(st.sampled_from(samples))
        borrowed = source[draw(st.integers(0, len(source))) :][: draw(st.integers(0, 9))]
        piece = draw(
            st.just(borrowed) | st.binary(max_size=3) | st.text(max_size=2).map(str.encode)
        )
        data = data[:at] + piece + data[at + draw(st.integers(0, 6)) :]
    return data
