"""CP-SAT as every script here runs it."""

from ortools.sat.python import cp_model


def solver_for(seconds: float) -> cp_model.CpSolver:
    """One worker. On these models it is quickest without LP, probing and symmetry."""
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.parameters.max_time_in_seconds = seconds
    solver.parameters.linearization_level = 0
    solver.parameters.cp_model_probing_level = 0
    solver.parameters.symmetry_level = 0
    return solver
