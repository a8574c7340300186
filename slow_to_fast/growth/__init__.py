"""How time grows: timing at growing sizes, fitting a curve, and the charts of cost."""
