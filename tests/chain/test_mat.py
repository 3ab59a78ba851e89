import cmath

from host.chain.mat import LINKS, is_chain, shape_of


def ring(radius=306, middle=500 + 350j, links=LINKS):
    return shape_of(middle + cmath.rect(radius, cmath.tau * at / links) for at in range(links))


def test_only_a_closed_chain_of_its_length_on_the_mat_is_one():
    assert is_chain(ring())
    assert not is_chain(ring(radius=150))
    assert not is_chain(ring(middle=500 + 100j))
    assert not is_chain(ring(links=LINKS - 1))
    assert not is_chain((0, 0, *ring()[2:]))
    assert not is_chain((10**400, *ring()[1:]))
