"""Muon for the hidden layers, and Adam for the rest."""

import numpy as np

from tools.train.model import Array, Weights

OUTPUTS = ("score", "value", "secrets")


class Optimiser:
    """Changes weights in place. A step moves each weight by about a fifth of the rate."""

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.momenta = {name: np.zeros_like(layer) for name, layer in weights.items()}
        self.squares = {name: np.zeros_like(layer) for name, layer in weights.items()}
        self.steps = 0

    def step(self, gradients: Weights, rate: float) -> None:
        self.steps += 1
        for name, gradient in gradients.items():
            momentum, square = self.momenta[name], self.squares[name]
            momentum += 0.1 * (gradient - momentum)
            square += 0.01 * (gradient * gradient - square)
            change = momentum / (np.sqrt(square / (1 - 0.99**self.steps)) + 1e-8)
            if name not in OUTPUTS:
                change[:-1] = 0.2 * max(gradient.shape) ** 0.5 * _orthogonal(momentum[:-1])
            self.weights[name] *= 1 - 0.02 * rate
            self.weights[name] -= rate * change


def _orthogonal(matrix: Array) -> Array:
    """The matrix with every singular value near 1, by Newton-Schulz iteration."""
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonal(matrix.T).T
    result: Array = matrix / (np.linalg.norm(matrix) + 1e-12)
    for _ in range(5):
        gram = result @ result.T
        result = 3.4445 * result + (2.0315 * gram @ gram - 4.775 * gram) @ result
    return result
